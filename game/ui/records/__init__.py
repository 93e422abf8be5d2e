"""The screens of what is kept: profiles, boards, statistics and collections."""

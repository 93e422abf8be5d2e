"""What outlasts a game: profiles, what each round records, boards, statistics and achievements."""

"""The screens of a rehearsal."""

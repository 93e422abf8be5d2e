"""What a bet spread wins and risks, from millions of rounds played as arrays."""

"""What a night and a hustle share: codes, lives and the sleeve."""

"""What a night and a hustle share: codes, lives, the sleeve and par."""

"""What the screens of a night and of a hustle share."""

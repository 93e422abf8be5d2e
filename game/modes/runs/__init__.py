"""What a night and a hustle share: the `Run` mode, codes, lives and the sleeve."""

"""The SQLite file of profiles and ranked rounds. Each function here runs inside one transaction."""

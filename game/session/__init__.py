"""One game being played: actions in, updates out. It knows nothing of files or records."""

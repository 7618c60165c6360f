"""What every screen stands on: navigation, notices, settings, sound and background jobs."""

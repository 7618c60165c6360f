"""The Review page: a finished game's luck and skill, roll by roll."""

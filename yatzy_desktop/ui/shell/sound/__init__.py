"""The sounds of the table: what to play, the mixer, and the audio device."""

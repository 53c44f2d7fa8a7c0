"""One package for each game. Nothing outside this folder names one."""

"""Reading and writing files. `toolkit/commands/file_formats.py` lists their formats."""

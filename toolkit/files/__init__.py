"""Reading and writing files, and finding those that come with Boardlab."""

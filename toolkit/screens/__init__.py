"""What a user sees and does, as plain objects: a request goes in, and a frame comes out."""

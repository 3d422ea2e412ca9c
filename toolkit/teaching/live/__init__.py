"""A live class: who is in it, what they are doing, and keeping that on the teacher's disk."""

"""The screens of a live class: the teacher's, and those on the pupils' devices."""

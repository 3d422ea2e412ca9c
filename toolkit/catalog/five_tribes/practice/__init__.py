"""What Practice asks, and the mistakes that learners make. `syllabus.py` joins the files up."""

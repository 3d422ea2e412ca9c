### By itself, so that the menu of languages need not read all their words.

language = فارسی

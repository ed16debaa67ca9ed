"""One plain sentence to go under an error, or none. Start reading at plain_words.py."""

"""The sentence model, which turns a text into a vector that stands for its meaning."""

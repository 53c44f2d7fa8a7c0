"""One live table, under the terminal and the server alike. No HTTP, SQL, thread or process."""

## page


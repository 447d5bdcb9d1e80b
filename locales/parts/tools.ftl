## tools


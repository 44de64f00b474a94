"""Files for other programs, and the folder that receives all output."""

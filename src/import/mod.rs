//! Games and puzzles, as people save them, into the files of a disc.

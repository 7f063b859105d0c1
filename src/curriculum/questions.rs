//! Questions with one answer and their usual wrong answers, for mazes and chains.

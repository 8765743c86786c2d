/** Boards, directions, the text format and seeded workloads. */
@NullMarked
package merge2048.board;

import org.jspecify.annotations.NullMarked;

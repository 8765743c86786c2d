/** Searches for the largest tile that a board can reach. */
@NullMarked
package merge2048.search;

import org.jspecify.annotations.NullMarked;

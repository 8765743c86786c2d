/** Result files and pages get shared. This keeps secrets and paths out of them. */
@NullMarked
package merge2048.privacy;

import org.jspecify.annotations.NullMarked;

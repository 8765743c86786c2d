package merge2048.results.format;

import java.util.Optional;
import merge2048.results.Run;
import org.openjdk.jmh.results.format.ResultFormatType;

/**
 * A result file as it was read.
 *
 * @param firstAddition the first line with something that a user has added, such as a title, a column or a row of totals
 */
public record ResultFile(Run run, ResultFormatType format, Optional<Long> firstAddition) {}

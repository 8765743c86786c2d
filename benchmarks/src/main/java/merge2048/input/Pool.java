package merge2048.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import merge2048.board.Board;

/** The boards that a benchmark cycles through: the same for every kernel, and too many for a branch predictor. */
public final class Pool {
    /** Names the folder in which a run leaves a clean copy of the user's boards for its forks. */
    public static final String PROPERTY = "merge2048.boards";

    private static final String OWN = "boards-";
    private static final int MOST = 1 << 14;

    /** A user's boards, as values of a benchmark's parameters. */
    public record Own(String workload, List<Integer> sizes) {}

    private Pool() {}

    /** A deeper search makes more boards from each, so it needs fewer. */
    public static List<Board> of(String workload, int size, long seed, int depth) {
        String folder = System.getProperty(PROPERTY);
        if (folder != null && workload.startsWith(OWN)) {
            List<Board> boards = new ArrayList<>();
            TextInput.forEachBoard(Path.of(folder, size + ".txt").toString(), (board, place) -> boards.add(board));
            return boards;
        }
        int count = Math.max(32, Math.min(MOST, ((1 << 18) / (size * size)) >> depth));
        return Names.workload(workload).boards(size, seed).limit(count).toList();
    }

    /** Makes the boards of a file the pools of a new workload, which is named by a hash of them. */
    public static Own adopt(String file, Consumer<String> warnings) {
        MessageDigest hash = sha256();
        Map<Integer, List<Board>> bySize = new TreeMap<>();
        Map<Integer, Integer> leftOut = new TreeMap<>();
        TextInput.forEachBoard(file, (board, place) -> {
            hash.update(board.toString().getBytes(UTF_8));
            List<Board> pool = bySize.computeIfAbsent(board.size(), size -> new ArrayList<>());
            if (pool.size() < Math.min(MOST, (1 << 19) / (board.size() * board.size()))) {
                pool.add(board);
            } else {
                leftOut.put(board.size(), pool.size());
            }
        });
        leftOut.forEach((size, kept) -> warnings.accept(
                TextInput.name(file) + ": only the first " + kept + " boards of size " + size + " are timed"));
        try {
            Path folder = Scratch.folder();
            for (Map.Entry<Integer, List<Board>> pool : bySize.entrySet()) {
                Files.write(
                        folder.resolve(pool.getKey() + ".txt"),
                        pool.getValue().stream().map(Board::toString).toList());
            }
            System.setProperty(PROPERTY, folder.toString());
        } catch (IOException e) {
            throw TextInput.cannot("write to", "the temporary folder", e);
        }
        return new Own(OWN + HexFormat.of().formatHex(hash.digest(), 0, 6), List.copyOf(bySize.keySet()));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }
}

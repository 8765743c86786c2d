package merge2048.errors;

/** Something failed although the usage was right, such as a wrong kernel. It ends the program with exit code 1. */
public class Failure extends RuntimeException {
    public Failure(String message) {
        super(message);
    }
}

package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The finished hub labels of the portals that were dropped in one step. They lie near each other and have
 * consecutive ids. Later steps fetch only the slices that they need.
 *
 * @param labels a blob with the portals and their entries
 * @param trails a blob with the edges behind those entries
 */
record Slice(Box box, int firstId, String labels, String trails) implements Serializable {
    /** The numbers that a directory holds for each slice. */
    private static final int NUMBERS = 5;

    /** One blob that lists these slices, so that steps need not carry them all. */
    static Columns directory(List<Slice> slices) {
        String handles =
                slices.stream().map(slice -> slice.labels + "\n" + slice.trails).collect(Collectors.joining("\n"));
        int[] numbers = slices.stream().flatMapToInt(Slice::numbers).toArray();
        return new Columns().with("handles", handles.chars().toArray()).with("numbers", numbers);
    }

    private IntStream numbers() {
        return IntStream.of(box.left(), box.top(), box.right(), box.bottom(), firstId);
    }

    static Slice[] listedIn(Columns directory) {
        int[] text = directory.ints("handles");
        String[] handles = new String(text, 0, text.length).split("\n", -1);
        int[] numbers = directory.ints("numbers");
        Slice[] slices = new Slice[numbers.length / NUMBERS];
        for (int i = 0, at = 0; i < slices.length; i++, at += NUMBERS) {
            Box box = new Box(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
            slices[i] = new Slice(box, numbers[at + 4], handles[2 * i], handles[2 * i + 1]);
        }
        return slices;
    }
}

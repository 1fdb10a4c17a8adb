package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * The finished rows of a few hundred portals that lie near each other, were dropped in one step and have consecutive
 * ids. Later steps fetch only the slices that they need.
 *
 * @param rows a parcel with the portals and their entries
 * @param trails a parcel with the edges behind those entries
 */
record Slice(Box box, int firstId, String rows, String trails) {
    /** The numbers that a receipt or a directory holds for each slice. */
    private static final int NUMBERS = 5;

    void addTo(List<String> parcels, List<Long> counts) {
        parcels.add(rows);
        parcels.add(trails);
        for (long number : new int[] {box.left(), box.top(), box.right(), box.bottom(), firstId}) {
            counts.add(number);
        }
    }

    /** One parcel that lists the slices of these receipts, so that steps need not carry them all. */
    static Columns directory(List<Receipt> receipts) {
        List<String> handles = new ArrayList<>();
        List<Long> numbers = new ArrayList<>();
        for (Receipt receipt : receipts) {
            handles.addAll(receipt.parcels());
            numbers.addAll(receipt.counts());
        }
        return new Columns()
                .with("handles", String.join("\n", handles).chars().toArray())
                .with("numbers", numbers.stream().mapToInt(Long::intValue).toArray());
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

package dev.waybake.internal.table;

import java.util.ArrayDeque;
import java.util.Queue;

/** Keeps the loaded blocks of one bake under a cap, dropping first those that have been idle. Callers lock it. */
final class Residency {
    private record Resident(Shelf<?> shelf, int region, long bytes) {}

    private final Queue<Resident> residents = new ArrayDeque<>();
    private long free;

    Residency(long cap) {
        free = cap;
    }

    /** Makes room for a block; one that is larger than the cap stays alone. */
    void admit(Shelf<?> shelf, int region, long bytes) {
        while (free < bytes && !residents.isEmpty()) {
            Resident oldest = residents.remove();
            if (oldest.shelf().dropIfIdle(oldest.region())) {
                free += oldest.bytes();
            } else {
                residents.add(oldest);
            }
        }
        free -= bytes;
        residents.add(new Resident(shelf, region, bytes));
    }
}

package dev.waybake.bench.suites;

import java.util.Locale;

/** What a world starts from: a map alone, or its tables. */
enum Basis {
    UNBAKED,
    BAKED;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

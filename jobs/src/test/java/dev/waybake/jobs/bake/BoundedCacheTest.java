package dev.waybake.jobs.bake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a bake's steps share stays under its cap. */
final class BoundedCacheTest {
    @Test
    void dropsTheValueUsedLongestAgoButKeepsOneThatIsTooLarge() {
        List<String> made = new ArrayList<>();
        BoundedCache cache = new BoundedCache(4);
        for (String key : List.of("aa", "bb", "aa", "cc", "aa", "bb", "large", "large")) {
            assertEquals(key, cache.get(key, String.class, key.length(), () -> {
                made.add(key);
                return key;
            }));
        }
        assertEquals(List.of("aa", "bb", "cc", "bb", "large"), made);
    }
}

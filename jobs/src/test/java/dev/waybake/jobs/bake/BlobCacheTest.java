package dev.waybake.jobs.bake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.internal.format.Columns;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a bake's steps share stays under its cap. */
final class BlobCacheTest {
    @Test
    void dropsTheBlobUsedLongestAgoButKeepsOneThatIsTooLarge() {
        List<String> made = new ArrayList<>();
        BlobCache cache = new BlobCache(4);
        for (String key : List.of("aa", "bb", "aa", "cc", "aa", "bb", "large", "large")) {
            Columns blob = cache.get(key, key.length(), () -> {
                made.add(key);
                return new Columns().with(key, new int[0]);
            });
            assertEquals(List.of(key), List.copyOf(blob.names()));
        }
        assertEquals(List.of("aa", "bb", "cc", "bb", "large"), made);
    }
}

package dev.waybake.internal.publish;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.StoredTables;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import dev.waybake.map.BadInputException;
import dev.waybake.testing.SampleTables;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Folders, packs and streams give the tables that were saved, or are refused by name. */
final class DamagedTablesTest {
    private final TableSource tables = SampleTables.tables(1);

    @TempDir
    Path temp;

    private Path folder;
    private Path pack;
    private Path manifest;

    @BeforeEach
    void save() throws IOException {
        folder = temp.resolve("tables");
        pack = temp.resolve("castle.waybake");
        manifest = folder.resolve("manifest.json");
        Publication.save(tables, new FolderStorage(folder));
        SampleTables.pack(tables, pack);
    }

    @Test
    void everyFormHoldsTheSameTables() throws IOException {
        for (TableSource copy : Arrays.asList(Tables.open(folder), stream(Files.readAllBytes(pack)))) {
            assertEquals(tables.digest(), copy.digest());
            assertEquals(tables.digest(), SampleTables.digestOf(copy));
            assertEquals(tables.properties(), copy.properties());
        }
        assertEquals(tables.digest(), SampleTables.digestOf(pack));
        SampleTables.pack(Tables.open(folder), temp.resolve("again"));
        assertArrayEquals(Files.readAllBytes(pack), Files.readAllBytes(temp.resolve("again")));
    }

    @Test
    void aCutAlteredOrMissingFileIsNamed() throws IOException {
        Set<String> names = SampleTables.filesIn(folder);
        names.removeIf(name -> name.startsWith("_cache"));
        assertEquals(4, names.size());
        for (String name : names) {
            Path file = folder.resolve(name);
            byte[] whole = Files.readAllBytes(file);
            for (byte[] damaged : Arrays.asList(
                    new byte[0],
                    Arrays.copyOf(whole, 40),
                    flipped(whole, 0),
                    flipped(whole, 9),
                    flipped(whole, 99),
                    flipped(whole, whole.length - 1))) {
                Files.write(file, damaged);
                assertRefused(() -> SampleTables.digestOf(folder), name);
            }
            Files.delete(file);
            assertRefused(() -> Tables.open(folder), name + " is missing");
            Files.write(file, whole);
        }
    }

    @Test
    void anUnknownVersionIsReportedBeforeTheChecksum() throws IOException {
        Files.writeString(manifest, Files.readString(manifest).replaceFirst("\"version\": ?2", "\"version\":99"));
        assertRefused(() -> Tables.open(folder), "manifest.json has format version 99");
    }

    @Test
    void aFileIsLetGoWhenItsTablesAreClosedOrRefused() throws IOException {
        AtomicInteger closes = new AtomicInteger();
        new StoredTables(new FolderStorage(folder), closes::incrementAndGet).close();
        assertEquals(1, closes.get());
        Files.delete(manifest);
        assertRefused(() -> new StoredTables(new FolderStorage(folder), closes::incrementAndGet), "is missing");
        assertEquals(2, closes.get());
    }

    @Test
    void aManifestSavedOnWindowsStillLoads() throws IOException {
        Files.writeString(manifest, "\uFEFF" + Files.readString(manifest).replace("\n", "\r\n"));
        assertEquals(tables.digest(), SampleTables.digestOf(folder));
    }

    @Test
    void noDamageToAPackGivesOtherTablesOrAnotherException() throws IOException {
        byte[] whole = Files.readAllBytes(pack);
        int refused = 0;
        for (int at = 0; at < whole.length; at += 7) {
            for (byte[] damaged : Arrays.asList(flipped(whole, at), Arrays.copyOf(whole, at))) {
                Files.write(pack, damaged);
                refused += refusals(() -> assertEquals(tables.digest(), SampleTables.digestOf(pack)));
                refused += refusals(() -> assertEquals(tables.digest(), SampleTables.digestOf(stream(damaged))));
            }
        }
        assertTrue(refused > whole.length / 7 * 3, "refused " + refused);
    }

    @Test
    void whatIsNoTablesIsSaidToBeSo() throws IOException {
        assertRefused(() -> Tables.open(temp.resolve("absent")), "absent does not exist");
        assertRefused(() -> Tables.open(temp), "no baked tables here");
        assertRefused(() -> Tables.open(Files.writeString(temp.resolve("a.map"), "type octile")), "not a pack");
    }

    private static int refusals(Runnable load) {
        try {
            load.run();
            return 0;
        } catch (BadInputException e) {
            return 1;
        }
    }

    private static TableSource stream(byte[] bytes) {
        return Tables.open(new ByteArrayInputStream(bytes));
    }

    private static byte[] flipped(byte[] bytes, int at) {
        byte[] copy = bytes.clone();
        copy[at] ^= 1;
        return copy;
    }

    private static void assertRefused(Executable load, String phrase) {
        String message = assertThrows(BadInputException.class, load).getMessage();
        assertTrue(message.contains(phrase), message);
    }
}

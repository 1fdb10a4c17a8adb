package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.tile;
import static dev.waybake.jobs.input.Tmx.tileset;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which Tiled stores cells, and files that are damaged or claim too much. */
class TiledEncodingsTest {
    private static final int SIDE = 70;

    private final Fixtures files = new Fixtures();
    private final int[] cells = new SplittableRandom(1)
            .ints(SIDE * SIDE)
            .map(value -> value % 2 == 0 ? 0 : value)
            .toArray();
    private final String csv =
            Arrays.stream(cells).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(",\n"));
    private final String expected = Arrays.stream(cells)
            .mapToObj(cell -> cell == 0 ? "." : "#")
            .collect(Collectors.joining())
            .replaceAll(".{" + SIDE + "}", "$0 ")
            .strip();

    @Test
    void plainLayersAgree() {
        assertGrid(expected, files.read("m.tmx", map(SIDE, SIDE, layer("Collision", csv))));
        assertGrid(expected, files.read("m.json", json("'data': [" + csv + "]")));
        String elements = csv.replaceAll("(\\d+),?", "<tile gid='$1'/>").replace(" gid='0'", "");
        assertGrid(
                expected,
                files.read(
                        "m.tmx", map(SIDE, SIDE, layer("Collision", elements)).replace(" encoding='csv'", "")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void base64LayersAgree(String compression) throws IOException {
        byte[] stored = compress(cells, compression);
        assertGrid(expected, files.read("m.tmx", xml(SIDE, compression, stored)));
        String data = Base64.getEncoder().encodeToString(stored).replace("/", "\\/");
        assertGrid(expected, files.read("m.tmj", json("'data': '" + data + "', 'compression': '" + compression + "'")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void dataThatIsCutOrInflatesPastItsSizeIsRefused(String compression) throws IOException {
        byte[] stored = compress(cells, compression);
        assertRefused(() -> files.read("m.tmx", xml(SIDE, compression, Arrays.copyOf(stored, 500))), "line 3");
        assertRefused(() -> files.read("m.tmx", xml(2, compression, stored)), "too many cells for 2 by 2");
    }

    @Test
    void aSizePastTheLimitIsRefusedBeforeAnythingIsInflated() {
        byte[] notGzip = {1, 2, 3};
        assertRefused(() -> files.read("m.tmx", xml(40_000, "gzip", notGzip)), "40000 by 40000", "32768");
        String far = "<layer name='Collision'><data encoding='base64' compression='gzip'>"
                + "<chunk x='-999999999' y='0' width='1' height='1'>AQID</chunk>"
                + "<chunk x='999999999' y='0' width='1' height='1'>AQID</chunk></data></layer>";
        assertRefused(() -> files.read("m.tmx", map(1, 1, far).replace("<map ", "<map infinite='1' ")), "32768");
    }

    @Test
    void noEntityIsResolved(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("cells.txt"), "1");
        String text = map(1, 1, layer("Collision", "&cells;"))
                .replace("<map ", "<!DOCTYPE map [<!ENTITY cells SYSTEM '" + secret.toUri() + "'>]><map ");
        assertRefused(() -> files.read("m.tmx", text), "not valid XML", "cells");
        String old = map(1, 1, layer("Collision", "1")).replace("<map ", "<!DOCTYPE map SYSTEM 'absent.dtd'><map ");
        assertGrid("#", files.read("m.tmx", old));
    }

    @Test
    void aMissingTilesetIsNamed() {
        String text = map(1, 1, "<tileset firstgid='1' source='..\\sets\\cave.tsx'/>", layer("Ground", "1"));
        assertRefused(() -> files.read("maps/m.tmx", text), "tileset '../sets/cave.tsx'", "does not exist");
        files.file("sets/cave.tsx", tileset(tile(1, "collides=true")));
        assertGrid("#", files.read("maps/m.tmx", text));
    }

    @Test
    void damageIsNamedWithItsLine() {
        assertRefused(
                () -> files.read("m.tmx", map(2, 2, layer("Collision", "0,1,0"))), "line 3", "3 cells for 2 by 2");
        assertRefused(() -> files.read("m.tmx", map(1, 1, layer("Collision", "x"))), "line 3", "'x'");
        assertRefused(() -> files.read("m.tmj", json("'data': [-1]")), "line 2", "'-1'");
        assertRefused(() -> files.read("m.tmj", json("'data': 'n?t'")), "line 2", "base64");
        assertRefused(() -> files.read("m.json", "{\"tiles\": []}"), "not a Tiled map");
    }

    private static String xml(int side, String compression, byte[] stored) {
        String data = Base64.getMimeEncoder().encodeToString(stored);
        return map(side, side, layer("Collision", data)).replace("'csv'", "'base64' compression='" + compression + "'");
    }

    private static String json(String data) {
        return "{'width': %d, 'height': %d, 'tilewidth': 8, 'tileheight': 8, 'layers':\n[{'type': 'tilelayer', 'name': 'Collision', %s}]}"
                .formatted(SIDE, SIDE, data)
                .replace('\'', '"');
    }

    private static byte[] compress(int[] cells, String compression) throws IOException {
        ByteBuffer raw = ByteBuffer.allocate(Integer.BYTES * cells.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(cells);
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(stored);
            case "zlib" -> new DeflaterOutputStream(stored);
            case "zstd" -> new ZstdOutputStream(stored);
            default -> stored;
        }) {
            out.write(raw.array());
        }
        return stored.toByteArray();
    }
}

package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every hash and name of a bake is worked out again as docs/format.md says, with no code of Waybake's. */
final class FormatPageTest {
    private static final ObjectMapper CANONICAL = JsonMapper.builder()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .build();

    @TempDir
    Path temp;

    @Test
    void thePageAloneGivesTheChecksumTheDigestAndTheNames() throws Exception {
        Path map = temp.resolve("a \"b\"\t\u001f.map");
        Path config = Files.writeString(temp.resolve("a.yaml"), "new_terrain: {caf\u00e9 \u2603/x: 1.5}\n");
        Path out = temp.resolve("tables");
        waybake("generate", "--size", "300x200", "--out", map).exits(0);
        waybake("bake", map, "--config", config, "--out", out, "--no-spark").exits(0);

        ObjectNode manifest =
                (ObjectNode) CANONICAL.readTree(out.resolve("manifest.json").toFile());
        assertEquals(2, manifest.get("version").asInt());
        assertEquals(manifest.remove("checksum").asText(), crc32(canonical(manifest)));
        ObjectNode contents = CANONICAL.createObjectNode();
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement()) {
            for (JsonNode file : manifest.get("files")) {
                checkFile(file, out.resolve(file.get("name").asText()), sql, contents);
            }
        }
        assertTrue(contents.size() > manifest.get("files").size());
        assertEquals(
                manifest.get("digest").asText(),
                sha256(canonical(Map.of("description", manifest.get("description"), "parts", contents))));
    }

    private static void checkFile(JsonNode file, Path path, Statement sql, ObjectNode contents) throws Exception {
        byte[] bytes = Files.readAllBytes(path);
        StringBuilder joined = new StringBuilder();
        int end = 0;
        for (JsonNode part : file.get("parts")) {
            String name = part.get("part").asText();
            String content = content(sql, "'" + path + "' WHERE part = " + name.replaceFirst(".*\\D", ""), part);
            assertEquals(part.get("content").asText(), content, name);
            contents.put(name, content);
            joined.append(content);
            int offset = part.get("offset").asInt();
            end = offset + part.get("size").asInt();
            assertEquals(part.get("crc32").asText(), crc32(Arrays.copyOfRange(bytes, offset, end)));
        }
        assertEquals(file.get("size").asInt(), bytes.length);
        assertEquals(file.get("crc32").asText(), crc32(bytes));
        assertEquals(file.get("footer_crc32").asText(), crc32(Arrays.copyOfRange(bytes, end, bytes.length)));
        String stem = file.at("/parts/0/part").asText() + "-"
                + sha256(joined.toString().getBytes(UTF_8)).substring(0, 12) + crc32(bytes);
        assertEquals(file.get("name").asText(), stem + crc32((stem + ".parquet").getBytes(UTF_8)) + ".parquet");
    }

    private static String content(Statement sql, String source, JsonNode part) throws Exception {
        int rows = part.get("rows").asInt();
        ByteBuffer all = ByteBuffer.allocate(1000 + 100 * rows).order(ByteOrder.LITTLE_ENDIAN);
        for (int column = 1; ; column++) {
            try (ResultSet values = sql.executeQuery("FROM " + source)) {
                String name = values.getMetaData().getColumnName(column);
                if (name.equals("part")) {
                    return sha256(Arrays.copyOf(all.array(), all.position()));
                }
                boolean wide = values.getMetaData().getColumnTypeName(column).equals("BIGINT");
                all.putInt(name.length())
                        .put(name.getBytes(UTF_8))
                        .putInt(wide ? 8 : 4)
                        .putInt(rows);
                while (values.next()) {
                    if (wide) {
                        all.putLong(values.getLong(column));
                    } else {
                        all.putInt(values.getInt(column));
                    }
                }
            }
        }
    }

    private static byte[] canonical(Object json) throws Exception {
        return CANONICAL
                .writeValueAsString(CANONICAL.convertValue(json, Map.class))
                .getBytes(UTF_8);
    }

    private static String sha256(byte[] bytes) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    private static String crc32(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return String.format("%08x", crc.getValue());
    }
}

package dev.waybake.internal.publish;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import dev.waybake.internal.bake.Receipt;
import dev.waybake.internal.format.FileSource;
import dev.waybake.internal.format.Hashes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Receipts by key, as a checksum and then JSON. */
final class ReceiptFile {
    private static final int CHECKSUM_LENGTH = 8;

    private ReceiptFile() {}

    static byte[] encode(Map<String, Receipt> receipts) {
        Map<String, Object> json = new TreeMap<>();
        receipts.forEach(
                (key, receipt) -> json.put(key, List.of(receipt.parcels(), receipt.parts(), receipt.counts())));
        String text = JsonWriter.string(json);
        return (Hashes.checksum(text) + text).getBytes(StandardCharsets.UTF_8);
    }

    /** A file that is missing or damaged holds no receipts, which only means that work is done again. */
    static Map<String, Receipt> read(FileSource files, String name) {
        try {
            byte[] bytes = files.read(name);
            String text = bytes == null ? "" : new String(bytes, StandardCharsets.UTF_8);
            String json = text.substring(Math.min(CHECKSUM_LENGTH, text.length()));
            return text.startsWith(Hashes.checksum(json))
                    ? decode(JsonParser.object().from(json))
                    : Map.of();
        } catch (IOException | JsonParserException e) {
            return Map.of();
        }
    }

    private static Map<String, Receipt> decode(JsonObject json) {
        Map<String, Receipt> receipts = new HashMap<>();
        for (String key : json.keySet()) {
            JsonArray fields = json.getArray(key);
            List<Long> counts = new ArrayList<>();
            fields.getArray(2).forEach(count -> counts.add(Long.valueOf(count.toString())));
            receipts.put(key, new Receipt(strings(fields.getArray(0)), strings(fields.getArray(1)), counts));
        }
        return receipts;
    }

    private static List<String> strings(JsonArray array) {
        List<String> strings = new ArrayList<>();
        array.forEach(item -> strings.add(item.toString()));
        return strings;
    }
}

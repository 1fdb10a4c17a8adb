package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the files that are small enough to hold as text: configs and scenarios. */
public final class TextFile {
    /** The most bytes in such a file. */
    public static final int MAX_BYTES = 64 << 20;

    private TextFile() {}

    /** The text, less any byte-order mark. */
    public static String read(InputFile file) {
        return file.read(in -> {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(
                        file.location() + " is over " + (MAX_BYTES >> 20) + " MB; check that it is the right file");
            }
            StringWriter text = new StringWriter();
            new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return text.toString();
        });
    }
}

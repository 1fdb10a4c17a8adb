package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;

import dev.waybake.jobs.input.maps.MapFiles;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures as masks and as colour-coded terrain. */
class PngTest {
    private final Fixtures files = new Fixtures();

    @Test
    void greysAreReadFromTheirSamples() throws IOException {
        byte[] grey = samples(BufferedImage.TYPE_BYTE_GRAY, 0, 100, 127, 128, 255);
        assertGrid("###..", read(grey, ImportOptions.NONE));
        assertGrid("#35m.", read(grey, legend("100", "3", "#7F7F7F", "5", "128", "mud")));
        assertGrid("#.", read(samples(BufferedImage.TYPE_BYTE_BINARY, 0, 1), ImportOptions.NONE));
    }

    @Test
    void sixteenBitsAreKept() throws IOException {
        assertGrid("##..", read(samples(BufferedImage.TYPE_USHORT_GRAY, 0, 32767, 32768, 65535), ImportOptions.NONE));
        byte[] faint = samples(BufferedImage.TYPE_USHORT_GRAY, 0, 1);
        assertRefused(() -> read(faint, ImportOptions.NONE), "import.legend");
        assertGrid(".#", read(faint, legend("0", "ground", "1", "wall")));
    }

    @ParameterizedTest
    @CsvSource({
        "ff000000 ffffffff, #.",
        "00123456 ffff0000 10ff0000, .#.",
        "00000000 ffffffff, .#",
        "00000000 ff000000 ffffffff, .#.",
        "ffffffff ffff0000, .#",
        "ff000000 ff00ff00, #."
    })
    void aMaskNeedsNoLegend(String colours, String expected) throws IOException {
        int[] argb = Arrays.stream(colours.split(" "))
                .mapToInt(colour -> Integer.parseUnsignedInt(colour, 16))
                .toArray();
        BufferedImage direct = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
        direct.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        assertGrid(expected, read(png(direct), ImportOptions.NONE));
        assertGrid(expected, read(indexed(argb), ImportOptions.NONE));
    }

    @Test
    void aTransparentGreyCountsAtFourBits() {
        // Two pixels, 3 and 15, of which 3 is declared transparent.
        String picture = "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABBAAAAAAUuc1XAAAAAnRSTlMAA++a"
                + "nIIAAAAKSURBVHicY7AHAABBAECNbtUTAAAAAElFTkSuQmCC";
        assertGrid(".#", read(Base64.getDecoder().decode(picture), ImportOptions.NONE));
    }

    @Test
    void otherColoursNeedALegend() throws IOException {
        byte[] picture = indexed(0xFF000000, 0xFF000080, 0xFF804000, 0xFFFFFFFF);
        assertRefused(() -> read(picture, ImportOptions.NONE), "#000080 (at 1,0)", "#804000", "import.legend");
        assertRefused(() -> read(picture, legend("000080", "water")), "#804000 (at 2,0)");
        assertGrid("#w3.", read(picture, legend("000080", "water", "#804000", "3")));
        assertGrid("#w##", read(picture, legend("000080", "water", "other", "wall")));
    }

    @Test
    void aSizePastTheLimitOrDamageIsRefused() throws IOException {
        byte[] picture = samples(BufferedImage.TYPE_BYTE_GRAY, 0, 255);
        assertRefused(() -> read(Arrays.copyOf(picture, 45), ImportOptions.NONE), "damaged");
        assertRefused(() -> files.read("m.png", "GIF89a and more"), "not a PNG");
        ByteBuffer.wrap(picture).putInt(16, 100_000).putInt(20, 100_000);
        assertRefused(() -> read(picture, ImportOptions.NONE), "100000 by 100000", "32768");
    }

    private ImportedMap read(byte[] picture, ImportOptions options) {
        return MapFiles.read(files.file("m.PNG", picture), options);
    }

    private static byte[] samples(int type, int... values) throws IOException {
        BufferedImage image = new BufferedImage(values.length, 1, type);
        image.getRaster().setPixels(0, 0, values.length, 1, values);
        return png(image);
    }

    private static byte[] indexed(int... argb) throws IOException {
        IndexColorModel palette = new IndexColorModel(8, argb.length, argb, 0, true, -1, 0);
        BufferedImage image = new BufferedImage(argb.length, 1, BufferedImage.TYPE_BYTE_INDEXED, palette);
        for (int x = 0; x < argb.length; x++) {
            image.getRaster().setSample(x, 0, 0, x);
        }
        return png(image);
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }
}

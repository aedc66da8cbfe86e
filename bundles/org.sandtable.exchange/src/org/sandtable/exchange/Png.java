package org.sandtable.exchange;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.sandtable.model.text.SourceException;

/** Reads and writes PNG files. */
final class Png {
    private static final int MAX_SIDE = 4096;
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504E470D0A1A0A");

    private Png() {}

    static boolean recognises(byte[] bytes) {
        return Arrays.equals(Arrays.copyOf(bytes, SIGNATURE.length), SIGNATURE);
    }

    static Pixels read(Source source) throws SourceException {
        byte[] bytes = source.bytes();
        if (!recognises(bytes)) {
            throw source.refusal("This is not a PNG picture; save it again as PNG");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (width > MAX_SIDE || height > MAX_SIDE) {
                throw source.refusal("This picture is %s by %s, and the limit is %s by %s"
                        .formatted(width, height, MAX_SIDE, MAX_SIDE));
            }
            BufferedImage image = reader.read(0);
            boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
            return new Pixels(width, height, grey ? (x, y) -> greyAt(image, x, y) : image::getRGB);
        } catch (IOException e) {
            throw source.refusal("This PNG is cut short or damaged");
        } finally {
            reader.dispose();
        }
    }

    /** @param scale how many pixels wide and high each one becomes */
    static byte[] write(Pixels picture, int scale) {
        var image = new BufferedImage(picture.width() * scale, picture.height() * scale, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, picture.at(x / scale, y / scale));
            }
        }
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Java takes a grey sample for linear light, so getRGB would brighten it. */
    private static int greyAt(BufferedImage image, int x, int y) {
        var raster = image.getRaster();
        int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
        int alpha = raster.getNumBands() > 1 ? raster.getSample(x, y, 1) * 255 / white : 255;
        return alpha << 24 | raster.getSample(x, y, 0) * 255 / white * 0x010101;
    }
}

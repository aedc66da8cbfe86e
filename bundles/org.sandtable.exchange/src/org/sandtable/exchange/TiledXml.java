package org.sandtable.exchange;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.sandtable.model.text.SourceException;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Reads .tmx and .tsx files. A DOCTYPE is accepted and never fetched, and one that declares entities is refused. */
final class TiledXml extends DefaultHandler2 {
    private static final int MAX_DEPTH = 200;

    private final Source source;
    private final List<TiledElement> open = new ArrayList<>();
    private Locator locator;

    private TiledXml(Source source) {
        this.source = source;
        open.add(new TiledElement(source, 1, "document"));
    }

    static TiledElement read(Source source) throws SourceException {
        var handler = new TiledXml(source);
        try {
            var factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            var parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.parse(new ByteArrayInputStream(source.bytes()), handler);
        } catch (SAXParseException e) {
            throw source.refusal(e.getLineNumber(), "This XML cannot be read: " + e.getMessage());
        } catch (IOException e) {
            throw source.refusal("This XML is not in an encoding that can be read: " + e.getMessage());
        } catch (SAXException | ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return handler.current().children().get(0);
    }

    private TiledElement current() {
        return open.get(open.size() - 1);
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {
        throw new SAXParseException("it declares an external entity, which Tiled never does", locator);
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        throw new SAXParseException("it declares an entity, which Tiled never does", locator);
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) throws SAXException {
        if (open.size() > MAX_DEPTH) {
            throw new SAXParseException("its elements are nested over " + MAX_DEPTH + " deep", locator);
        }
        var element = new TiledElement(source, locator.getLineNumber(), tag);
        for (int i = 0; i < attributes.getLength(); i++) {
            element.attributes().put(attributes.getQName(i), attributes.getValue(i));
        }
        current().children().add(element);
        open.add(element);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        current().text().append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        open.remove(open.size() - 1);
    }
}

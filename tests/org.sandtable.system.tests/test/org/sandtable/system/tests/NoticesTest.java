package org.sandtable.system.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class NoticesTest {
    @Test
    void everyLibraryOfTheProductHasItsNotice() throws Exception {
        var target = new InputSource(
                Checkout.ROOT.resolve("targetplatform/sandtable.target").toUri().toString());
        var nodes = (NodeList) XPathFactory.newInstance()
                .newXPath()
                .evaluate("//location[@label != 'JUnit']//groupId", target, XPathConstants.NODESET);
        List<String> groups = IntStream.range(0, nodes.getLength())
                .mapToObj(i -> "`" + nodes.item(i).getTextContent() + "`")
                .distinct()
                .toList();

        assertThat(groups).contains("`org.eclipse.platform`");
        assertThat(Files.readString(Checkout.ROOT.resolve("THIRD-PARTY-NOTICES.md")))
                .contains(groups);
    }
}

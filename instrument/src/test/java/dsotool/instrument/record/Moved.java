package dsotool.instrument.record;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One payload, in terms that a server's log and a capture share. */
record Moved(String protocol, String server, int clientPort, boolean fromServer, String hex) {
  static Moved of(JsonNode line) {
    return new Moved(
        line.get("proto").asText(),
        line.get("conn").asText().split("/", -1)[0],
        line.get("local_port").asInt(),
        line.get("from_server").asBoolean(),
        line.get("hex").asText());
  }

  /** Each direction of each conversation, in order. Only datagrams keep their boundaries. */
  static Map<String, String> flows(List<Moved> payloads) {
    return payloads.stream()
        .collect(
            Collectors.groupingBy(
                each ->
                    each.protocol
                        + " "
                        + each.clientPort
                        + (each.fromServer ? " < " : " > ")
                        + each.server,
                TreeMap::new,
                Collectors.mapping(
                    each -> each.protocol.equals("udp") ? each.hex + ";" : each.hex,
                    Collectors.joining())));
  }
}

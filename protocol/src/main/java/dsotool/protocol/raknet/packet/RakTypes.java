package dsotool.protocol.raknet.packet;

import static dsotool.protocol.wire.Types.U16BE;
import static dsotool.protocol.wire.Types.U32BE;
import static dsotool.protocol.wire.Types.U64BE;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.Address;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import dsotool.protocol.wire.Types;
import java.util.HexFormat;

/** The field types that only RakNet's own messages use. */
final class RakTypes {
  private static final Layout<Address> ADDRESS_FIELDS =
      f -> {
        f.constant("version", U8, 4);
        return new Address(
            ~f.field("ip", U32BE, address -> ~address.ip()), f.field("port", U16BE, Address::port));
      };

  /** Nine of the ten addresses in a handshake. */
  private static final String UNUSED = Address.NONE.toString();

  /** Seven bytes, shown as one value. */
  static final Type<Address> ADDRESS =
      Types.padded(56)
          .map(ADDRESS_FIELDS::decode, ADDRESS_FIELDS::encode)
          .shownAs(
              address -> address.ip() == 0 && address.port() == 0 ? UNUSED : address.toString(),
              RakTypes::address)
          .standingFor(Meaning.ADDRESS)
          .marked(Privacy.PERSONAL);

  static final Type<Long> GUID =
      U64BE.shownAs(guid -> HexFormat.of().toHexDigits(guid), HexFormat::fromHexDigitsToLong);

  /** Zeros to the end of the payload, shown by their count. */
  static final Type<Bits> PADDING =
      Types.REST.shownAs(
          bits -> bits.byteCount() + " bytes",
          text ->
              Bits.of(
                  new byte[Integer.parseInt(text.replaceFirst("^(\\d{1,5}) bytes$|.*", "$1"))]));

  private static final Bits MAGIC = Bits.ofHex("00ffff00fefefefefdfdfdfd12345678");
  private static final Type<Bits> MAGIC_BITS = Types.padded(MAGIC.length());

  private RakTypes() {}

  /** The sixteen bytes that mark an offline message. */
  static void magic(Fields<?> f) {
    f.constant("magic", MAGIC_BITS, MAGIC);
  }

  private static Address address(String text) {
    int colon = Math.max(0, text.indexOf(':'));
    return new Address(
        Address.parseIp(text.substring(0, colon)).orElseThrow(IllegalArgumentException::new),
        Integer.parseInt(text.substring(colon + 1)));
  }
}

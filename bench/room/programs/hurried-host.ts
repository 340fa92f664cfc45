import './fast-clock';
import '../../../test/support/room-program';

/** The tables that acts/ fills. observation.ts there explains their columns. */
import { AS_IT_IS } from './column-types';

const COMMON =
  'id, host, action, ticks, bound, outcome, status, actor, actor_sid, logon_id, session, ref, other_refs, artifact, recovered';
const ACTING = 'process, by_pid, by_image';

export const ACT_TABLES = `
CREATE TABLE acts (
  id ${AS_IT_IS}, host VARCHAR, kind VARCHAR, action VARCHAR, ticks BIGINT, until BIGINT, bound VARCHAR, outcome VARCHAR,
  status VARCHAR, actor VARCHAR, actor_sid VARCHAR, logon_id ${AS_IT_IS}, session ${AS_IT_IS}, process ${AS_IT_IS},
  by_pid BIGINT, by_guid ${AS_IT_IS}, by_image ${AS_IT_IS}, by_command ${AS_IT_IS}, pid BIGINT, guid ${AS_IT_IS},
  path ${AS_IT_IS}, file_key ${AS_IT_IS}, other_path ${AS_IT_IS}, command ${AS_IT_IS}, hashes ${AS_IT_IS}, name ${AS_IT_IS},
  other_name ${AS_IT_IS}, target ${AS_IT_IS}, target_sid ${AS_IT_IS}, group_sid ${AS_IT_IS}, type VARCHAR, code BIGINT, remote_address ${AS_IT_IS},
  remote_port BIGINT, remote_name ${AS_IT_IS}, local_address ${AS_IT_IS}, local_port BIGINT, bytes_out BIGINT, bytes_in BIGINT,
  ref ${AS_IT_IS}, other_refs VARCHAR[], artifact VARCHAR, recovered BOOLEAN
);
CREATE TABLE logoffs (host VARCHAR, ticks BIGINT, actor VARCHAR, session ${AS_IT_IS}, ref ${AS_IT_IS}, artifact VARCHAR);
CREATE TABLE effects (effect VARCHAR, command VARCHAR);
CREATE TABLE witnesses (act ${AS_IT_IS}, ref ${AS_IT_IS});
CREATE TABLE accounts (host VARCHAR, sid VARCHAR, name VARCHAR, ref VARCHAR);
CREATE TABLE addresses (host VARCHAR, address VARCHAR, first_ticks BIGINT, last_ticks BIGINT, ref VARCHAR);
-- What a host's records say of who had an address: the host itself, or else the machine that is named.
CREATE TABLE address_claims (
  host VARCHAR, named VARCHAR, address VARCHAR, day BIGINT, weakness INTEGER, first_ticks BIGINT, last_ticks BIGINT, ref VARCHAR
);
CREATE TABLE address_owners (address VARCHAR, day BIGINT, machine VARCHAR, ref VARCHAR);
CREATE TABLE machine_names (name VARCHAR, machine VARCHAR);

CREATE VIEW unsettled_acts AS FROM acts ANTI JOIN settled USING (host);
CREATE VIEW logons AS
  SELECT ${COMMON}, ${ACTING}, until, type, code, name AS method, target, remote_address, remote_port, remote_name,
    local_address
  FROM acts WHERE kind = 'logon';
CREATE VIEW processes AS
  SELECT ${COMMON}, until, pid, guid, path AS image, file_key, command, hashes, name AS original_name, type AS integrity,
    target, process AS parent, by_pid AS parent_pid, by_guid AS parent_guid, by_image AS parent_image,
    by_command AS parent_command
  FROM acts WHERE kind = 'process';
CREATE VIEW files AS
  SELECT ${COMMON}, ${ACTING}, path, file_key, other_path, hashes, name, remote_address FROM acts WHERE kind = 'file';
CREATE VIEW connections AS
  SELECT ${COMMON}, ${ACTING}, type AS protocol, code, local_address, local_port, remote_address, remote_port, remote_name,
    name, target AS answers, other_path AS url, bytes_out, bytes_in
  FROM acts WHERE kind = 'connection';
CREATE VIEW installs AS
  SELECT ${COMMON}, ${ACTING}, type AS mechanism, name, other_name, command, path, file_key, target AS runs_as
  FROM acts WHERE kind = 'install';
CREATE VIEW changes AS
  SELECT ${COMMON}, ${ACTING}, type, name, target, target_sid, group_sid, command AS value FROM acts WHERE kind = 'change';
`;

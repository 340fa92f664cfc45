import type { WindowsConfiguration } from 'electron-builder';

type Signing = Pick<WindowsConfiguration, 'azureSignOptions' | 'signtoolOptions'>;

/** electron-builder's options for Azure Artifact Signing, and the variable that gives each. */
export const AZURE_VARIABLES = {
  endpoint: 'AZURE_SIGNING_ENDPOINT',
  codeSigningAccountName: 'AZURE_SIGNING_ACCOUNT',
  certificateProfileName: 'AZURE_SIGNING_PROFILE',
  publisherName: 'AZURE_SIGNING_PUBLISHER',
} as const;

/** Azure, or else a certificate in Windows' store. With neither, electron-builder reads WIN_CSC_LINK. */
export function windowsSigning(env: NodeJS.ProcessEnv): Signing {
  const names = Object.values(AZURE_VARIABLES);
  if (names.some((name) => env[name])) {
    const missing = names.filter((name) => !env[name]);
    // Or a release would go out unsigned, unnoticed.
    if (missing.length > 0) throw new Error(`Signing with Azure needs ${missing.join(', ')} too.`);
    const options = Object.entries(AZURE_VARIABLES).map(([option, name]) => [option, env[name]]);
    return { azureSignOptions: Object.fromEntries(options) };
  }
  if (!env.WIN_CERTIFICATE_SHA1) return {};
  // Windows' dialog copies a thumbprint with spaces and an invisible mark.
  const certificateSha1 = env.WIN_CERTIFICATE_SHA1.replace(/[^\da-f]/gi, '').toUpperCase();
  if (certificateSha1.length !== 40) {
    throw new Error('WIN_CERTIFICATE_SHA1 needs a thumbprint of 40 hexadecimal digits.');
  }
  // The default adds a signature with SHA-1, which Windows 10 does not need and a token may refuse.
  return { signtoolOptions: { certificateSha1, signingHashAlgorithms: ['sha256'] } };
}
